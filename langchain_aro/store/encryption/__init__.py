"""Encryption of a whole store, written once above the `Store` protocol."""

from langchain_aro.store.encryption.keys import EncryptionKeys, Key, keys_in, parse_keys
from langchain_aro.store.encryption.store import EncryptingStore, is_encrypted

__all__ = ["EncryptingStore", "EncryptionKeys", "Key", "is_encrypted", "keys_in", "parse_keys"]
