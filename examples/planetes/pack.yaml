author: The Shelby authors
