import configparser

ini = configparser.ConfigParser()
ini.read("cellar.ini")
