"""Small applications drawn from a seed, to test the learner on what it has never seen. See docs/fidelity.md.

schema, fields, traits, plants   what an application holds and does
application                      runs it in process
styles                           how a framework spells its calls and answers
scenes, script                   what a client does, as a recording and as probes
trial                            learns the recording and plays the probes
"""
