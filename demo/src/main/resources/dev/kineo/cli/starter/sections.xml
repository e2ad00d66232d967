<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's own elements. Main.java says what they do. Give this file to kineo's commands as their schema option. -->
<machine name="Own sections">
  <add name="Shy" id="is-shy" about="It backs away from the pointer.">
    <property name="Speed" id="speed" type="float" value="90" min="0" about="Pixels a second."/>
  </add>
</machine>
