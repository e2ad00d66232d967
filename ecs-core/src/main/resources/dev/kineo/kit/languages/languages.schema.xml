<?xml version="1.0" encoding="UTF-8"?>
<!-- Changing the language. -->
<machine>
  <extend id="scene">
    <property name="Language" id="language" type="string" changes="" empty="en" about="The language that the game is written in, such as de, by which menus name the original. By default en."/>
  </extend>

  <extend id="effects">
    <add name="Change language" id="language" changes="language" says="change the language to {id}|go {next} on among the languages" about="Shows every text in another language, and keeps that between launches. With no attribute it returns to the original.">
      <property name="Language" id="id" type="string" empty="the original" about="Such as fr, for lang/fr.po beside the first scene."/>
      <property name="Next" id="next" type="int" about="In place of id: goes so many on among the game's languages, and round. With -1 it goes back."/>
    </add>
  </extend>

  <function id="plural" reads=""/>
  <function id="language" reads="language"/>
  <function id="languageName" reads="language"/>
  <function id="languageCount" reads=""/>
</machine>
