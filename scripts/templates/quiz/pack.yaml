# Every key is optional. With `hall: ID`, the questions join another hall than the classic.
id: "PACK_ID"
name: "PACK_NAME"
version: 0.1.0
description: Say in a line what the questions are about.
api: 2
