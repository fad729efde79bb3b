import { useState } from "preact/hooks";
import { Button } from "../ui/button";

/** A button that asks again before it does something that can't be undone. */
export function SureButton(props: { label: string; sure: string; name?: string; onPress: () => void }) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    props.onPress();
  };
  // The first button stays the same element, so that it keeps the focus.
  return (
    <span class="he-row">
      <Button aria-label={asking ? undefined : props.name} onPress={() => setAsking(!asking)}>
        {asking ? "Cancel" : props.label}
      </Button>
      {asking && (
        <Button primary onPress={confirm}>
          {props.sure}
        </Button>
      )}
    </span>
  );
}
