<?xml version="1.0" encoding="UTF-8"?>
<!-- Drawn over a room, which stands still beneath it. -->
<scene w="1280" h="720">
  <obj id="menu" kn="pause-menu" title="ferry.xml"/>
</scene>
