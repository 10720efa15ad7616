"""Erasing a person's content, while the evidence verifies and no effect can repeat."""

from langchain_aro.admin.erasure.erase import erase
from langchain_aro.admin.erasure.report import Copy, ErasedRun, Erasure
from langchain_aro.admin.erasure.selection import Subject

__all__ = ["Copy", "ErasedRun", "Erasure", "Subject", "erase"]
