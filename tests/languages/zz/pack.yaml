api: 3
language: he
author: Shelby
