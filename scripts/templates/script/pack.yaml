# Every key is optional. Others: depends, optional_depends, settings.
id: "PACK_ID"
name: "PACK_NAME"
version: 0.1.0
description: Say in a line what this pack adds.
api: 2
