import type { ButtonHTMLAttributes } from "preact";
import { flag } from "./dom";

export interface ButtonProps extends Omit<ButtonHTMLAttributes, "disabled" | "onClick"> {
  onPress?: () => void;
  primary?: boolean;
  /** Greyed out, but still in the keyboard's reach, so that it keeps the focus. */
  disabled?: boolean;
}

/** A button on which a double click counts once. */
export function Button({ onPress, primary, disabled, ...rest }: ButtonProps) {
  const click = (event: MouseEvent) => {
    if (disabled) event.preventDefault();
    else if (event.detail !== 2) onPress?.();
  };
  return (
    <button
      type="button"
      class="he-button"
      data-primary={flag(primary)}
      aria-disabled={disabled || undefined}
      onClick={click}
      {...rest}
    />
  );
}
