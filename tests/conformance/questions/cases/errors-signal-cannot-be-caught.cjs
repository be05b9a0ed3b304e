for (const signal of ['SIGKILL', 'SIGSTOP']) {
  for (const method of ['on', 'once', 'prependListener']) {
    try {
      process[method](signal, () => console.log('caught'));
    } catch ({ message, code, errno, syscall }) {
      console.log(message, code, errno, syscall, process.listenerCount(signal));
    }
  }
}
