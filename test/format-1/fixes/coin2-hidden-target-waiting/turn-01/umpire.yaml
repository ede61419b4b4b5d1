battles: {orange-1: manual}
