<?xml version="1.0" encoding="UTF-8"?>
<!-- Playing sounds. -->
<machine>
  <extend id="effects">
    <add name="Play sound" id="play" about="Plays a sound.">
      <property name="Sound" id="res" type="sound_id" required="1" about="A res whose file is OGG or WAV."/>
      <property name="Volume" id="volume" type="float" value="1" min="0" expr="1" about="1 is as recorded. An expression here stays live."/>
      <property name="Loop" id="loop" type="bool" value="0" about="Repeats until it is stopped."/>
    </add>
    <add name="Stop sound" id="stop" about="Stops a sound wherever it plays.">
      <property name="Sound" id="res" type="sound_id" required="1" about="A res whose file is OGG or WAV."/>
    </add>
  </extend>
</machine>
