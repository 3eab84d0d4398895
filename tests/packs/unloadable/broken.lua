error("This pack never loads.")
