<?xml version="1.0" encoding="UTF-8"?>
<!-- How talks look and are worked. A scene may declare its own kinds under these ids. -->
<scene>
  <kind id="speech-layer" px="0" py="0" z="1000000" cursor="arrow">
    <click><endLine/></click>
    <key name="space"><endLine/></key>
    <key name="1"><pick option="1"/></key>
    <key name="2"><pick option="2"/></key>
    <key name="3"><pick option="3"/></key>
    <key name="4"><pick option="4"/></key>
    <key name="5"><pick option="5"/></key>
    <key name="6"><pick option="6"/></key>
    <key name="7"><pick option="7"/></key>
    <key name="8"><pick option="8"/></key>
    <key name="9"><pick option="9"/></key>
  </kind>

  <kind id="speech-bubble" text="{speech()}" size="{speech.size}">
    <balloon/>
  </kind>

  <kind id="speech-option" w="1" h="1" text="{speech()}" size="{speech.size}" color="#dde3f0">
    <balloon edge="#59627a"/>
    <enter><set obj="self" color="#ffd98a"/></enter>
    <leave><set obj="self" color="#dde3f0"/></leave>
  </kind>
</scene>
