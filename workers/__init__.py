"""Celery workers: jobs, their leases and the steps they take."""
