battles: {red-1: manual}
