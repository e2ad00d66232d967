<?xml version="1.0" encoding="UTF-8"?>
<!-- Drawn over a room, which stands still beneath it. -->
<scene title="Last Light" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>

  <obj id="menu" kn="pause-menu" title="escape.xml">
    <key name="p"><back/></key>
  </obj>
</scene>
