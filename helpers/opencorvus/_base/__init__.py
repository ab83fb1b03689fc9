"""Tools that know nothing of servers: waiting, option checks, forks, lazy exports and logging."""
