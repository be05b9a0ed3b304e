nodeOnly: true
