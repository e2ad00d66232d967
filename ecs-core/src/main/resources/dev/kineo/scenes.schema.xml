<?xml version="1.0" encoding="UTF-8"?>
<!-- Changing scenes, saving and loading. -->
<machine>
  <extend id="effects">
    <add name="Go to scene" id="goto" changes="scene" says="go to the scene {scene}[, {over:in place of/over} this one]" about="Changes to another scene, once the queue is drained. The one that is left stands still.">
      <property name="Scene" id="scene" type="file" options="xml" required="1" changes="it" about="Relative to this file."/>
      <property name="Reset" id="reset" type="choice" options="0|1|all|false|true|no|yes" value="0" about="With 1 that scene starts afresh, but for what is shared; with all, the whole game does."/>
      <property name="Over" id="over" type="bool" value="0" about="This scene stays drawn beneath, frozen and deaf, until a back."/>
    </add>
    <add name="Go back" id="back" changes="scene" says="go back" about="Leaves a scene that is shown over another."/>
    <add name="Save" id="save" changes="saves" says="save the game as {slot}" about="Saves the whole game. If that fails, it emits save-failed.">
      <property name="Slot" id="slot" type="text" expr="1" verbatim="1" required="1" about="A short name with no slash or backslash."/>
    </add>
    <add name="Load" id="load" changes="scene" says="load the game {slot}" about="Puts the whole game back as it was saved. If that fails, it emits load-failed.">
      <property name="Slot" id="slot" type="text" expr="1" verbatim="1" required="1" about="The name that it was saved under."/>
    </add>
    <add name="Quit" id="quit" changes="scene" says="quit the game" about="Closes the game."/>
  </extend>

  <function id="saved" reads="saves"/>
</machine>
