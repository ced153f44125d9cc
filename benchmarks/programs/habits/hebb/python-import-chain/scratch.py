for i in range(63)
    print w[i]
