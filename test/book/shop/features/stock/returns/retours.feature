# language: fr
Fonctionnalité: Les retours

  Scénario: Un article abîmé est remboursé
    Étant donné qu'un article est abîmé
