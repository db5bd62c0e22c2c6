cmake_minimum_required(VERSION 3.26)
project(qt_solitaire LANGUAGES NONE)
