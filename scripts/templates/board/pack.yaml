# Every key is optional. Others: depends, optional_depends, settings.
id: "PACK_ID"
name: "PACK_NAME"
version: 0.1.0
# Your name. A browser keeps the saves of your exported game under it, so give it before anyone plays.
author:
description: Say in a line what this pack adds.
api: 3
