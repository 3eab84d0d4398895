[tenure, syllabus, sabbatical]
