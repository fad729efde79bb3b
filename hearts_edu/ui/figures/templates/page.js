const handleRejection = (event) => event.reason === undefined && event.preventDefault();
const expectRejection = () => addEventListener("unhandledrejection", handleRejection, { once: true });
for (const group of document.querySelectorAll(".figures")) {
  const picker = group.querySelector("select");
  const draw = () => {
    const old = group.querySelector(".figure"), fresh = old.cloneNode(false);
    Plotly.purge(old);
    old.replaceWith(fresh);
    const figure = JSON.parse(group.querySelectorAll("script")[picker?.selectedIndex ?? 0].textContent);
    fresh.style.height = `${figure.layout.height ?? figure.layout.template?.layout?.height ?? 450}px`;
    Plotly.newPlot(fresh, { ...figure, config: { ...CONFIG, responsive: true } });
    fresh.on("plotly_animationinterrupted", expectRejection);
  };
  picker?.addEventListener("change", draw);
  draw();
}
