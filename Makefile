notebooks:
	.venv/bin/python -m scripts.run_notebooks $(FILES)
.PHONY: notebooks
