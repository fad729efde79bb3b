"""The lab on the page: forest plots, evidence, and a browser of the claims."""
