<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ponglab-replay">
    <comment>Pong Lab replay</comment>
    <icon name="org.ponglab.PongLab"/>
    <glob pattern="*.ponglab"/>
    <magic priority="50">
      <match type="string" offset="0" value="PONGLAB\n"/>
    </magic>
  </mime-type>
</mime-info>
