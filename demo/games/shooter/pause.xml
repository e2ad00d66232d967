<?xml version="1.0" encoding="UTF-8"?>
<!-- Drawn over the fight, which stands still beneath it. -->
<scene w="1280" h="720">
  <obj id="menu" kn="pause-menu" title="shooter.xml" leave="Start again" accent="#7af0e0">
    <key name="p"><back/></key>
  </obj>
</scene>
