todo: stack overflow when everything is 0 -- fixed
int[] x = {1,0,0,0}
