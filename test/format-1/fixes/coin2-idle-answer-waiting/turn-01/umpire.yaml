battles: {red-1: manual}
commit: {hill: all}
