pledges:
  coalition: e089717eea7c2cc8cbe9ce1981f6362d8936540e
  insurgents: 5ea3d13e4ec6a09eb81730b47563c3bbd712a455
