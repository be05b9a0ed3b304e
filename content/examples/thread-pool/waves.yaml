numbersVary: true
env:
  UV_THREADPOOL_SIZE: 2
