"""`python -m langchain_aro.cli`."""

from langchain_aro.cli import main

main(prog_name="aro")
