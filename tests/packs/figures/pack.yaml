id: figures
