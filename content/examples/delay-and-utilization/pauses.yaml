numbersVary: true
nodeOnly: true
