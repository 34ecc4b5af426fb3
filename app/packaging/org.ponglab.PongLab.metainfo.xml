<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ponglab.PongLab</id>
  <name>Pong Lab</name>
  <summary>See how a game opponent thinks</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Pong Lab is for maths and computing lessons at a projector. A class watches a Pong opponent
      predict a bounce, with the working beside it, and then edits, rewinds and measures that opponent.
    </p>
    <p>It has ready-made lessons, worksheets, and a shooter whose enemy learns the player.</p>
  </description>
  <launchable type="desktop-id">org.ponglab.PongLab.desktop</launchable>
  <provides>
    <binary>ponglab</binary>
    <mediatype>application/x-ponglab-replay</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
