"""What starts when a process begins to work for a project: the webhook, and plugins' watch."""

from langchain_aro.admin.decisions import Ledger
from langchain_aro.admin.webhook import Webhook
from langchain_aro.ledger.project import Project


class Monitoring:
    """It lasts as long as the project, which a wrapper can keep after its recorder has gone."""

    def __init__(self, project: Project) -> None:
        project.monitoring = self
        self.ledger = Ledger(project)
        self.webhook = Webhook.configured_for(project)
        if self.webhook:
            project.plugins.register(self.webhook)
            self.webhook.wake()
        project.plugins.notify("aro_project_opened", project=project.name, ledger=self.ledger)
