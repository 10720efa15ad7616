"""Each page is a function from a `Visit` to a response. It runs in a thread, so it may block."""

from langchain_aro_console.pages import controls, decisions, effects, evidence, inbox, runs

PAGES = [
    ("GET", "/", inbox.inbox),
    ("GET", "/approvals/{id}", inbox.approval),
    ("POST", "/approvals/{id}", decisions.decide_approval),
    ("GET", "/doubts/{id}", inbox.doubt),
    ("POST", "/doubts/{id}", decisions.settle_doubt),
    ("GET", "/stuck/{id}", inbox.stuck_run),
    ("POST", "/stuck/{id}", decisions.decide_run),
    ("GET", "/runs", runs.search),
    ("GET", "/runs/{id}", runs.run),
    ("POST", "/runs/{id}", decisions.abandon_run),
    ("GET", "/runs/{id}/artifact", runs.download),
    ("GET", "/effects", effects.search),
    ("GET", "/effects.csv", effects.download),
    ("GET", "/controls", controls.controls),
    ("POST", "/controls", controls.switch),
    ("GET", "/evidence", evidence.evidence),
    ("GET", "/evidence/head", evidence.download_head),
    ("POST", "/evidence/log", evidence.check_log),
    ("POST", "/evidence/artifact", evidence.check_artifact),
    ("POST", "/sign-out", inbox.sign_out),
]
