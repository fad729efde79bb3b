"""What the explorer really sends to the browser, printed as JSON for web/explorer/explorer.test.ts."""

import json

from hearts_edu.explorer import Explorer

if __name__ == "__main__":
    explorer = Explorer()
    page, states = explorer.children[0], {"picker": explorer.picker.state}
    states["opening"] = page.state
    explorer.act("panel", {"panel": "settings"})
    states["settings"] = page.state
    print(json.dumps(states))
