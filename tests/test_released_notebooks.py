"""A learner's copy of a release's notebooks keeps working. Their code cells are in tests/stored/."""

import json
from pathlib import Path

import nbformat
from nbclient import NotebookClient

RELEASED = json.loads((Path(__file__).parent / "stored" / "notebooks-1.json").read_text(encoding="utf-8"))


def test_every_cell_of_the_first_release_runs(tmp_path):
    # One kernel serves them all, and forgets each notebook's names before the next.
    sources = [source for cells in RELEASED.values() for source in ("%reset -f", *cells)]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(
        notebook, store_widget_state=False, resources={"metadata": {"path": str(tmp_path)}}
    ).execute()
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert len(RELEASED) > 15 and len(outputs) > 150
    assert not [
        output for output in outputs if output.output_type == "error" or output.get("name") == "stderr"
    ]
