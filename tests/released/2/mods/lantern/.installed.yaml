format: 1
id: lantern
version: 1.2.0
source: http://127.0.0.1:40907/lantern-1.2.0.zip
files:
  data/sights.yaml: 4fb4a91f3a80190f42f33991f25bd5ee46cf21d6d876703f0b62cf6d64e73ef7
  init.lua: d88211eb320cef65eb1a846bcd58506ab1792ce15013888f9d78dbdedeade49e
  pack.yaml: 4de737efef92c5bbe95b421d15e876ac5ad2d504eccd6981b8ea464e98c1adf8
