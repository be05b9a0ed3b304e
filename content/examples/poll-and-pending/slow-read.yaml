numbersVary: true
