"""The runtime's job API, served from wrapped runs. See docs/jobs.md."""
