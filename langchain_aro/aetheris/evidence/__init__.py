"""The runtime's evidence ZIP: write one from an artifact, and check one from anywhere."""

from langchain_aro.aetheris.evidence.check import verify_evidence_zip
from langchain_aro.aetheris.evidence.keys import encode_key
from langchain_aro.aetheris.evidence.write import write_evidence_zip

__all__ = ["encode_key", "verify_evidence_zip", "write_evidence_zip"]
