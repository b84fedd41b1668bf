"""How a learner keeps the playbook's habits: the record, the diagnosis and the drills."""
