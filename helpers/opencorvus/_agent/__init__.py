"""What runs and tasks share: approvals, budgets, models and their options."""
