# Example alert rules for Prometheus. Every worker reports the same gauges, so they take the maximum.
groups:
  - name: langchain-aro
    rules:
      - alert: CallInDoubt
        expr: max by (aro_project) (aro_doubts_age_seconds) > 300
        labels: {severity: page}
        annotations:
          summary: We do not know whether a call of {{ $labels.aro_project }} had its effect.
          description: Check with the provider, and settle it in the console or with `aro resolve`.

      - alert: RunUnfinished
        expr: max by (aro_project) (aro_unfinished_runs_age_seconds) > 900
        labels: {severity: page}
        annotations:
          summary: A run of {{ $labels.aro_project }} stopped over 15 minutes ago.
          description: Run `aro status`, which lists it and says what to do.

      - alert: ApprovalWaiting
        expr: max by (aro_project) (aro_approvals_age_seconds) > 4 * 3600
        labels: {severity: ticket}
        annotations:
          summary: A request of {{ $labels.aro_project }} has awaited approval for four hours.

      - alert: BudgetNearlyUsed
        expr: max by (aro_project, aro_budget) (aro_budget_usage) > 0.9
        labels: {severity: ticket}
        annotations:
          summary: Over 90% of the budget {{ $labels.aro_budget }} is used.

      - alert: RunsFailing
        expr: >
          sum by (aro_project) (rate(aro_runs_total{aro_outcome="failed"}[15m]))
          / sum by (aro_project) (rate(aro_runs_total[15m])) > 0.05
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Over 5% of the attempts of {{ $labels.aro_project }} fail.

      - alert: StoreFailing
        expr: sum by (aro_project) (rate(aro_store_commit_duration_seconds_count{aro_outcome="error"}[5m])) > 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: The store of {{ $labels.aro_project }} refuses writes, so no tool starts.

      - alert: StoreSlow
        expr: >
          histogram_quantile(0.99,
            sum by (aro_project, le) (rate(aro_store_commit_duration_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: One commit in a hundred of {{ $labels.aro_project }} takes over 250 ms.

      - alert: NoGauges
        expr: absent(aro_doubts)
        for: 10m
        labels: {severity: page}
        annotations:
          summary: No worker can read the store, so the alerts above are blind.
