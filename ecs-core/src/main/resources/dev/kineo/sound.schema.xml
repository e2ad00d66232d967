<?xml version="1.0" encoding="UTF-8"?>
<!-- Sounds, the music and the buses. -->
<machine>
  <extend id="scene">
    <add name="Bus" id="bus" changes="" about="Gives a bus its volume. A scene that gives none has that of the scene beneath it, or else of the game's first.">
      <property name="Bus" id="id" type="choice" options="music|effects|voice" required="1" about="Which one."/>
      <property name="Volume" id="volume" type="float" value="1" min="0" expr="1" about="Multiplies every sound on the bus. An expression here stays live."/>
    </add>
  </extend>
  <extend id="effects">
    <add name="Play sound" id="play" changes="" says="play the sound {res}" about="Plays a sound.">
      <property name="Sound" id="res" type="sound_id" required="1" about="A res whose file is OGG, WAV or MP3."/>
      <property name="Volume" id="volume" type="float" value="1" min="0" expr="1" about="1 is as recorded. An expression here stays live."/>
      <property name="Loop" id="loop" type="bool" value="0" about="Repeats until it is stopped."/>
      <property name="Pitch" id="pitch" type="float" value="1" min="0.125" max="8" expr="1" about="2 is an octave higher, and twice as fast. An expression here stays live, unless it draws a random number."/>
      <property name="Pan" id="pan" type="float" value="0" min="-1" max="1" expr="1" about="From -1, which is only the left side, to 1. An expression here stays live, unless it draws a random number."/>
      <property name="Fade in" id="fade" type="float" value="0" min="0" expr="1" unit="ms" about="The milliseconds that it takes to rise from silence."/>
      <property name="Bus" id="bus" type="choice" options="music|effects|voice" value="effects" about="Whose volume multiplies it."/>
    </add>
    <add name="Stop sound" id="stop" changes="" says="stop the sound {res}" about="Stops a sound wherever it plays.">
      <property name="Sound" id="res" type="sound_id" required="1" about="A res whose file is OGG, WAV or MP3."/>
      <property name="Fade out" id="fade" type="float" value="0" min="0" expr="1" unit="ms" about="The milliseconds that it takes to fall silent."/>
    </add>
    <add name="Music" id="music" changes="" says="change the music to {res}" about="Changes the game's one music, which loops through changes of scene and pauses. Asking for the one that is playing changes nothing.">
      <property name="Sound" id="res" type="sound_id" empty="silence" about="A res whose file is OGG, WAV or MP3. With none, the music ends."/>
      <property name="Cross-fade" id="fade" type="float" value="0" min="0" expr="1" unit="ms" about="The milliseconds in which the old one falls silent and the new one rises."/>
    </add>
  </extend>
</machine>
