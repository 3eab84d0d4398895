format: 1
packs:
  bad:
    fingerprint: 6300a74031d7d368
    why: ran for 5 seconds and could not be stopped
